# Set LEXGRADE_URL and POSTGRES_PASSWORD (letters and digits) in a file `.env` beside this one.
name: lexgrade

x-lexgrade: &lexgrade
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  restart: unless-stopped
  environment:
    LEXGRADE_URL: ${LEXGRADE_URL:?}
    DATABASE_URL: postgres://lexgrade:${POSTGRES_PASSWORD:?}@postgres/lexgrade
    CELERY_BROKER_URL: redis://redis/0
  volumes: [data:/data]

services:
  web:
    <<: *lexgrade
    command: serve --host 0.0.0.0 --no-workers
    ports: ["127.0.0.1:8000:8000"]
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_started}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 2m

  worker:
    <<: *lexgrade
    command: worker
    depends_on:
      web: {condition: service_healthy}

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: lexgrade
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, lexgrade]
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped

volumes:
  data:
  database:
