# From the root of the repository: docker build -f deploy/Dockerfile -t sixfold .

FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
# A static binary needs no system around it. It links glibc, whose allocator suits many threads.
RUN cargo rustc --release --locked -p sixfold --bin sixfold -- -C target-feature=+crt-static -C strip=symbols

FROM scratch
# For calling replicas and brokers over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/ca-certificates.crt
COPY --from=build /source/target/release/sixfold /sixfold
USER 65532:65532
ENV SIXFOLD_LISTEN=0.0.0.0:50051
EXPOSE 50051
ENTRYPOINT ["/sixfold"]
CMD ["serve"]
