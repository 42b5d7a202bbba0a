# From the repository's root: docker build -f deploy/Dockerfile -t tictactoe .
FROM python:3.13-slim

# The build sees no git history. To name the version: --build-arg SETUPTOOLS_SCM_PRETEND_VERSION=...
ARG SETUPTOOLS_SCM_PRETEND_VERSION

RUN --mount=target=/source \
    pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres,redis]" \
    && useradd --system tictactoe \
    && install --directory --owner tictactoe --mode 700 /data

USER tictactoe
ENV TICTACTOE_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["tictactoe", "serve", "--host", "0.0.0.0"]
