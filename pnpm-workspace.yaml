packages:
  - packages/*
  - benchmarks
  - examples

linkWorkspacePackages: true

allowBuilds:
  better-sqlite3: true
  "@parcel/watcher": false
  esbuild: false
  protobufjs: false
