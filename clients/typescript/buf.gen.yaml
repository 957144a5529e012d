version: v2
clean: true
inputs:
  - directory: ../../proto
    exclude_paths: [../../proto/grpc]
plugins:
  - local: protoc-gen-es
    out: src/generated
    opt: [target=ts, import_extension=js]
    strategy: all
