# Two nodes behind one address. Put these in deploy/.env, each from "openssl rand -hex 24":
# WINDOWSEAT_API_KEY, WINDOWSEAT_SECRET_KEY, REDIS_PASSWORD and POSTGRES_PASSWORD. Then, in this folder: docker compose up
name: windowseat

x-environment: &environment
  WINDOWSEAT_API_KEY: ${WINDOWSEAT_API_KEY:?}
  WINDOWSEAT_SECRET_KEY: ${WINDOWSEAT_SECRET_KEY:?}
  WINDOWSEAT_PUBLIC_URL: ${WINDOWSEAT_PUBLIC_URL:-http://localhost:4747}
  WINDOWSEAT_REDIS_URL: redis://:${REDIS_PASSWORD:?}@redis:6379
  WINDOWSEAT_POSTGRES_URL: postgres://windowseat:${POSTGRES_PASSWORD:?}@postgres:5432/windowseat

x-node: &node
  build: { context: .., dockerfile: sandbox/Dockerfile }
  restart: unless-stopped
  # A drain takes up to 25 s, and then the last profiles are saved.
  stop_grace_period: 40s
  # It also sets how many browsers a node runs: one for each 512 MB of three quarters of it.
  mem_limit: 4g
  read_only: true
  cap_drop: [ALL]
  security_opt:
    - no-new-privileges:true
    # Docker's own profile refuses the user namespaces that the jail and Chromium's sandbox are made of.
    - seccomp=./seccomp.json
    # Docker's own profile refuses every mount, also within such a namespace.
    # An Ubuntu host from 24.04 on also needs: sysctl kernel.apparmor_restrict_unprivileged_userns=0
    - apparmor=unconfined
    # The kernel gives the jail no /proc of its own while parts of the container's are masked.
    - systempaths=unconfined
  # A running browser's profile is plain, so it stays in memory. What lasts is in Redis and Postgres.
  tmpfs: ["/tmp:mode=1777", "/data:uid=1000,gid=1000,mode=0700"]
  volumes:
    - procedures:/procedures
    - ./project:/project:ro
  depends_on:
    redis: { condition: service_healthy }
    postgres: { condition: service_healthy }

services:
  node-1:
    <<: *node
    environment:
      <<: *environment
      WINDOWSEAT_NODE_URL: http://node-1:4747

  node-2:
    <<: *node
    environment:
      <<: *environment
      WINDOWSEAT_NODE_URL: http://node-2:4747

  balancer:
    image: nginx:1.28-alpine
    restart: unless-stopped
    # Plain HTTP, so loopback only. Put TLS in front of it, and set WINDOWSEAT_PUBLIC_URL.
    ports: ["127.0.0.1:4747:4747"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    depends_on:
      node-1: { condition: service_healthy }
      node-2: { condition: service_healthy }

  redis:
    image: redis:7
    restart: unless-stopped
    # Logins live here, so nothing may be evicted to make room.
    command:
      [
        redis-server,
        --appendonly,
        "yes",
        --maxmemory,
        2gb,
        --maxmemory-policy,
        noeviction,
        --requirepass,
        "${REDIS_PASSWORD:?}",
      ]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?}
    volumes: ["redis:/data"]
    healthcheck: { test: [CMD-SHELL, redis-cli ping | grep -q PONG], interval: 2s, retries: 60 }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: windowseat
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck: { test: [CMD, pg_isready, --host, 127.0.0.1, --username, windowseat], interval: 2s, retries: 60 }

volumes:
  procedures:
  redis:
  postgres:
