version: v2
lint:
  use: [STANDARD]
  ignore: [google]
breaking:
  use: [FILE]
