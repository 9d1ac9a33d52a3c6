# The radar has no route to the outside: all that it sends goes through Squid. See docs/server.md.
name: job-radar

x-confined: &confined
  restart: unless-stopped
  init: true
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

services:
  radar:
    <<: *confined
    build: .
    user: "${RADAR_UID:-1000}:${RADAR_GID:-1000}"
    # The radar reads the folder's .env itself. `env_file` would take a $ in a password for a variable.
    environment:
      TZ: "${TZ:-UTC}"
      DASHBOARD_HOST: 0.0.0.0
      HTTP_PROXY: http://squid:3128
      HTTPS_PROXY: http://squid:3128
      NO_PROXY: localhost,127.0.0.1
    volumes:
      - "${JOB_RADAR_HOME:-~/radar}:/radar"
    tmpfs:
      - /tmp
      - /home/radar:mode=1777
    networks: [inside]
    depends_on: [squid]
    mem_limit: 2g

  squid:
    <<: *confined
    build: deploy
    volumes:
      - ./deploy/squid:/etc/radar-squid:ro
    networks: [inside, outside]
    extra_hosts: ["host.docker.internal:host-gateway"]
    # Squid sizes its tables by this limit, which some Docker versions set to a billion.
    ulimits:
      nofile: 4096
    mem_limit: 256m

  # Docker publishes no port of a container on an internal network, so this one passes the dashboard's through.
  dashboard:
    <<: *confined
    build: deploy
    command: ["socat", "TCP-LISTEN:8765,fork,reuseaddr,nodelay", "TCP:radar:8765,nodelay"]
    ports: ["127.0.0.1:8765:8765"]
    networks: [inside, outside]
    depends_on: [radar]
    mem_limit: 64m

networks:
  inside:
    internal: true
  outside: {}
