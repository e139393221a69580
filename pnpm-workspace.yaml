packages:
  - packages/*
  - benchmarks
  - examples

linkWorkspacePackages: true

allowBuilds:
  better-sqlite3: true
  esbuild: false
  protobufjs: false
