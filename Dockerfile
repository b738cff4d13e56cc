FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && rm .npmrc && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
ENV NODE_ENV=production DATABASE_PATH=/data/wordspar.sqlite
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/content content
COPY --from=build /app/data data
COPY --from=build /app/generated generated
RUN ln -s /app/dist/cli/main.js /usr/local/bin/wordspar && install -d -o node -g node /data
USER node
VOLUME /data
HEALTHCHECK --interval=60s --timeout=20s --start-period=120s CMD ["wordspar", "health"]
CMD ["wordspar", "start"]
