services:
  wordspar:
    build: .
    env_file: .env
    environment:
      DATABASE_PATH: /data/wordspar.sqlite
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    stop_grace_period: 30s

volumes:
  data:
