# Three nodes behind nginx, on port 1042 of this machine:
#   POSTGRES_PASSWORD=… docker compose -f deploy/compose.yaml up --build
# The password goes into a URL, so keep it to letters and digits.

name: rezzed

x-node: &node
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  environment:
    REZZED_URL: ${REZZED_URL:-http://localhost:1042}
    REZZED_DATABASE: postgresql://rezzed:${POSTGRES_PASSWORD:?}@postgres/rezzed
    REZZED_REDIS: redis://valkey
    REZZED_METRICS: 0.0.0.0:9142
    FORWARDED_ALLOW_IPS: 172.30.42.0/24
  depends_on:
    postgres: { condition: service_healthy }
    valkey: { condition: service_started }

services:
  # nginx looks a name up only as it starts, so the nodes keep their addresses.
  node1: { <<: *node, networks: { default: { ipv4_address: 172.30.42.11 } } }
  node2: { <<: *node, networks: { default: { ipv4_address: 172.30.42.12 } } }
  node3: { <<: *node, networks: { default: { ipv4_address: 172.30.42.13 } } }

  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports: ["127.0.0.1:1042:80"]
    depends_on: [node1, node2, node3]
    volumes: ["./nginx/site.conf:/etc/nginx/rezzed/site.conf:ro"]
    configs:
      - { source: nginx, target: /etc/nginx/nginx.conf }
      - { source: nodes, target: /etc/nginx/rezzed/nodes.conf }
      - { source: listen, target: /etc/nginx/rezzed/listen.conf }

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: rezzed
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "rezzed"]
      interval: 2s
      retries: 30

  valkey:
    image: valkey/valkey:8-alpine
    restart: unless-stopped
    command: ["valkey-server", "--save", ""]

configs:
  nginx:
    content: |
      worker_rlimit_nofile 32768;
      events { worker_connections 16384; }
      http { include rezzed/site.conf; }
  nodes:
    content: |
      server 172.30.42.11:1042 fail_timeout=2s;
      server 172.30.42.12:1042 fail_timeout=2s;
      server 172.30.42.13:1042 fail_timeout=2s;
  listen:
    content: listen 80;

networks:
  default:
    ipam:
      config: [{ subnet: 172.30.42.0/24, ip_range: 172.30.42.128/25 }]

volumes:
  database:
