# Three brokers and some workers, with the queue on this machine's ports 4222 to 4224:
#   docker compose -f deploy/compose.queue.yaml up --build --scale worker=4
#   sixfold batch book.txt -o book.jsonl --nodes 20k --queue 127.0.0.1:4222,127.0.0.1:4223,127.0.0.1:4224
name: sixfold-queue

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-broker: &broker
  <<: *confined
  image: nats:2.10
  command: [--config, /etc/nats/nats.conf]

x-configuration: &configuration ./kubernetes/queue/nats.conf:/etc/nats/nats.conf:ro

services:
  # The aliases are the names that Kubernetes gives, so that one configuration serves both.
  broker-0:
    <<: *broker
    environment: { BROKER_NAME: broker-0 }
    networks: { default: { aliases: [sixfold-broker-0.sixfold-broker] } }
    volumes: [*configuration, "broker-0:/data"]
    ports: ["127.0.0.1:4222:4222"]
  broker-1:
    <<: *broker
    environment: { BROKER_NAME: broker-1 }
    networks: { default: { aliases: [sixfold-broker-1.sixfold-broker] } }
    volumes: [*configuration, "broker-1:/data"]
    ports: ["127.0.0.1:4223:4222"]
  broker-2:
    <<: *broker
    environment: { BROKER_NAME: broker-2 }
    networks: { default: { aliases: [sixfold-broker-2.sixfold-broker] } }
    volumes: [*configuration, "broker-2:/data"]
    ports: ["127.0.0.1:4224:4222"]

  worker:
    <<: *confined
    image: sixfold
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: [worker]
    environment:
      SIXFOLD_QUEUE: broker-0:4222,broker-1:4222,broker-2:4222
    deploy:
      replicas: 2
      resources:
        limits:
          cpus: "2"
          memory: 1g
    stop_grace_period: 30s
    depends_on: [broker-0, broker-1, broker-2]

volumes:
  broker-0:
  broker-1:
  broker-2:
