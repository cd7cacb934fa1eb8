# KINGS_PUBLIC_URL=https://kings.example.com docker compose up -d
name: kings

services:
  kings:
    build: .
    restart: unless-stopped
    environment:
      KINGS_PUBLIC_URL: ${KINGS_PUBLIC_URL:?set it to the address that people will open, such as https://kings.example.com}
      # No port is published, so only the other containers can connect.
      KINGS_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7
      DATABASE_URL: ${DATABASE_URL:-sqlite:////data/kings.sqlite3}
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
      KINGS_WORKERS: ${KINGS_WORKERS:-}
      KINGS_HSTS_SUBDOMAINS: ${KINGS_HSTS_SUBDOMAINS:-}
      KINGS_HSTS_PRELOAD: ${KINGS_HSTS_PRELOAD:-}
    volumes:
      - kings:/data
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  caddy:
    image: caddy:2
    restart: unless-stopped
    # Caddy would take a final slash for a path, and serve nothing else.
    command: ["sh", "-c", "KINGS_PUBLIC_URL=$${KINGS_PUBLIC_URL%/} exec caddy run --config /etc/caddy/Caddyfile"]
    environment:
      KINGS_PUBLIC_URL: ${KINGS_PUBLIC_URL:-}
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
    volumes:
      # The folder, because git replaces a file, and a mount would go on showing the old one.
      - ./deploy:/etc/caddy:ro
      - caddy:/data

  postgres:
    profiles: [postgres]
    image: postgres:17
    restart: unless-stopped
    # It would log the text of a statement that fails, and that may hold a key.
    command: ["postgres", "-c", "log_min_error_statement=panic", "-c", "log_error_verbosity=terse"]
    environment:
      POSTGRES_USER: kings
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=kings"]
      interval: 5s
      retries: 12
    volumes:
      - postgres:/var/lib/postgresql/data

networks:
  default:
    # Without it Docker passes IPv6 visitors on under one address of its own, so they would share a rate limit.
    enable_ipv6: true

volumes:
  kings:
  caddy:
  postgres:
