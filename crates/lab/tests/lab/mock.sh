# shellcheck shell=sh
# A UAI and UGI engine that runs its first argument on each `go`, and logs what it is told.
while read -r line; do
    echo "$line" >>heard.txt
    case $line in
    uai | ugi)
        echo "option name hash type spin default 1 min 1 max 64"
        echo "option name Blocked type combo default pass var pass var fill"
        echo "${line}ok"
        ;;
    isready) echo readyok ;;
    go*) eval "$1" ;;
    esac
done
