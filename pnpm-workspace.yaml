packages:
  - packages/*
  - tools/*
  - test
  - benchmarks
  - examples

linkWorkspacePackages: true

allowBuilds:
  better-sqlite3: true
  "@parcel/watcher": false
  esbuild: false
  protobufjs: false
