version: v2
lint:
  use: [STANDARD]
  ignore: [google, grpc]
breaking:
  use: [FILE]
