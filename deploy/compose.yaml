# Two processes on PostgreSQL and Redis, for a TLS proxy on the host. See docs/deploy.md.
name: tictactoe

x-site: &site
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    TICTACTOE_PUBLIC_URL: ${TICTACTOE_PUBLIC_URL:?the address that players use}
    TICTACTOE_TRUSTED_PROXIES: ${TICTACTOE_TRUSTED_PROXIES:-172.29.0.1} # the host, as the containers see it
    DATABASE_URL: postgres://tictactoe:${POSTGRES_PASSWORD:?letters and digits}@postgres/tictactoe
    REDIS_URL: redis://redis
    EMAIL_URL: ${EMAIL_URL:-}
    TICTACTOE_MAIL_FROM: ${TICTACTOE_MAIL_FROM:-}
    TICTACTOE_SIGNUPS: ${TICTACTOE_SIGNUPS:-}
    TICTACTOE_RATE_LIMITS: ${TICTACTOE_RATE_LIMITS:-}
    TICTACTOE_SECRET_KEY: ${TICTACTOE_SECRET_KEY:-}
    TICTACTOE_DEBUG: ${TICTACTOE_DEBUG:-}
  volumes: [site:/data]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  site:
    <<: *site
    ports: ["127.0.0.1:8000:8000"]
  site-2:
    <<: *site
    ports: ["127.0.0.1:8001:8000"]
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tictactoe
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tictactoe]
      interval: 2s
      retries: 30
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]

volumes:
  site:
  postgres:

networks:
  default:
    ipam:
      config: [{ subnet: 172.29.0.0/24, gateway: 172.29.0.1 }]
