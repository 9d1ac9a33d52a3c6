FROM python:3.13-slim

# CrewAI writes to HOME when it is imported. Any user may write there, because compose.yaml runs as the folder's owner.
RUN useradd --uid 1000 --create-home radar \
    && chmod 1777 /home/radar \
    && install --directory --owner radar --mode 700 /radar

COPY pyproject.toml README.md LICENSE /build/
COPY src /build/src
# Unlike pip, uv leaves out what pyproject.toml excludes.
RUN pip install --no-cache-dir uv \
    && uv --directory /build pip install --system --no-cache --compile-bytecode . \
    && rm -r /build

ENV HOME=/home/radar JOB_RADAR_HOME=/radar PYTHONUNBUFFERED=1
USER radar
WORKDIR /radar
EXPOSE 8765
ENTRYPOINT ["job-radar"]
CMD ["serve"]
