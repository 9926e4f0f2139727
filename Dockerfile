FROM node:24-bookworm AS build
WORKDIR /source
COPY . .
RUN mkdir /package && npm pack --pack-destination /package

FROM node:24-bookworm-slim
WORKDIR /opt/review-desk
RUN --mount=from=build,source=/package,target=/package \
    npm install --prefix . --no-audit /package/review-desk-*.tgz \
    && npm cache clean --force \
    && install -d -o node -g node -m 700 /data
ENV PATH=/opt/review-desk/node_modules/.bin:$PATH HOST=0.0.0.0 DESK_DATA_DIR=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 4380
HEALTHCHECK --interval=10s --start-period=60s \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 4380}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["review-desk"]
CMD ["serve"]
