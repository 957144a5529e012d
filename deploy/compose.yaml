# Replicas behind HAProxy, on this machine's port 50051:
#   docker compose -f deploy/compose.yaml up --build --scale replica=4
name: sixfold

services:
  replica:
    image: sixfold
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      # Longer than the proxy takes to see a failing health check.
      SIXFOLD_SHUTDOWN_DELAY: 3s
    deploy:
      replicas: 2
      resources:
        limits:
          # One worker for each CPU. docs/deployment.md works out the memory.
          cpus: "2"
          memory: 2g
    stop_grace_period: 15s
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  proxy:
    image: haproxy:2.6
    environment:
      SIXFOLD_PROXY_LISTEN: ":50051"
      SIXFOLD_REPLICAS: replica:50051
    volumes:
      - ./proxy/haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    ports:
      - 127.0.0.1:50051:50051
    depends_on: [replica]
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
