# The two containers that stand between the radar and the world: Squid for the way out, socat for the way in.
FROM debian:12-slim

RUN apt-get update \
    && apt-get install --yes --no-install-recommends squid socat \
    && rm -r /var/lib/apt/lists/*

USER proxy
CMD ["squid", "-N", "-d", "1", "-f", "/etc/radar-squid/squid.conf"]
