# A server with PostgreSQL, behind Caddy for TLS. docs/hosting.md has the steps.
name: battleship

services:
  battleship:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      BATTLESHIP_CONFIG: /etc/battleship/server.toml
      BATTLESHIP_BEHIND_PROXY: "true"
      BATTLESHIP_DB: jdbc:postgresql://database/battleship?user=battleship&password=${DATABASE_PASSWORD:?letters and digits}
    volumes:
      - ./server.toml:/etc/battleship/server.toml:ro
    ulimits:
      nofile: 32768
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: battleship
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?letters and digits}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=battleship]
      interval: 2s
      retries: 30
    restart: unless-stopped

  proxy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:?the name that points to this machine}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  certificates:
  database:
