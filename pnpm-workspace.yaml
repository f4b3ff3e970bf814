packages:
  - apps/*
  - packages/*
  - tests
  - bench
updateNotifier: false
allowBuilds:
  esbuild: true
  workerd: true
