# Three brokers, some workers, and a server that takes jobs on this machine's port 50051:
#   export QUEUE_PASSWORD=$(openssl rand -hex 24)
#   docker compose -f deploy/compose.queue.yaml up --build --scale worker=4
#   sixfold batch book.txt --nodes 20k --server 127.0.0.1:50051 --detach
# The queue itself is on ports 4222 to 4224:
#   sixfold jobs --queue nats://sixfold:$QUEUE_PASSWORD@127.0.0.1:4222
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

x-access: &access
  BROKER_PASSWORD: '"${QUEUE_PASSWORD:?choose one of letters and digits}"'
  BROKER_ROUTES: >-
    ["nats://sixfold:${QUEUE_PASSWORD}@broker-0:6222",
    "nats://sixfold:${QUEUE_PASSWORD}@broker-1:6222",
    "nats://sixfold:${QUEUE_PASSWORD}@broker-2:6222"]

x-sixfold: &sixfold
  <<: *confined
  image: sixfold
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    SIXFOLD_QUEUE: nats://sixfold:${QUEUE_PASSWORD}@broker-0:4222,broker-1:4222,broker-2:4222
  depends_on: [broker-0, broker-1, broker-2]

x-configuration: &configuration ./kubernetes/queue/nats.conf:/etc/nats/nats.conf:ro

services:
  broker-0:
    <<: *broker
    environment: { <<: *access, BROKER_NAME: broker-0 }
    volumes: [*configuration, "broker-0:/data"]
    ports: ["127.0.0.1:4222:4222"]
  broker-1:
    <<: *broker
    environment: { <<: *access, BROKER_NAME: broker-1 }
    volumes: [*configuration, "broker-1:/data"]
    ports: ["127.0.0.1:4223:4222"]
  broker-2:
    <<: *broker
    environment: { <<: *access, BROKER_NAME: broker-2 }
    volumes: [*configuration, "broker-2:/data"]
    ports: ["127.0.0.1:4224:4222"]

  worker:
    <<: *sixfold
    command: [worker]
    deploy:
      replicas: 2
      resources:
        limits:
          cpus: "2"
          memory: 1g
    stop_grace_period: 30s

  server:
    <<: *sixfold
    command: [serve]
    ports: ["127.0.0.1:50051:50051"]

volumes:
  broker-0:
  broker-1:
  broker-2:
