ARG BUILD_IMAGE=docker.io/library/rust:1.95-slim-bookworm
ARG RUNTIME_IMAGE=scratch

# The dependencies get a stage of their own, which a change to the source leaves cached.
FROM ${BUILD_IMAGE} AS dependencies
WORKDIR /build
# A static binary needs nothing else in the image. Naming the target keeps this flag away from
# build scripts and macros, which cannot be linked that way. Packed relocations make it smaller.
ENV RUSTFLAGS="-C target-feature=+crt-static -C link-arg=-Wl,-z,pack-relative-relocs"
COPY Cargo.toml Cargo.lock ./
COPY .cargo .cargo
RUN mkdir src && echo 'fn main() {}' >build.rs && touch src/lib.rs \
    && cargo build --profile image --locked --target host-tuple --lib

FROM dependencies AS build
COPY build.rs openapi.yaml ./
COPY src src
COPY web/dist web/dist
RUN touch build.rs src/lib.rs \
    && cargo build --profile image --locked --target host-tuple \
    && cp target/*/image/number-baseball /number-baseball \
    && mkdir /data

FROM ${RUNTIME_IMAGE}
# For rediss:// and for play --server https://.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /number-baseball /number-baseball
# The data folder. A new volume that is mounted here takes over this owner.
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
ENV BASEBALL_HOST=0.0.0.0 BASEBALL_DATA_DIR=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=3s CMD ["/number-baseball", "healthcheck"]
ENTRYPOINT ["/number-baseball"]
