# Any Debian-like image with Python 3.11 or newer will do.
ARG BASE=python:3.13-slim

FROM ${BASE} AS build
WORKDIR /source
COPY pyproject.toml README.md ./
COPY kingsapp kingsapp
COPY kingsserver kingsserver
COPY kingscorner kingscorner
COPY scorekeeper scorekeeper
COPY static static
COPY templates templates
RUN python3 -m venv /opt/kings && /opt/kings/bin/pip install --no-cache-dir '.[hosted]'

FROM ${BASE}
RUN useradd --uid 10001 --user-group kings && install -d -o kings -g kings -m 700 /data
COPY --from=build /opt/kings /opt/kings
ENV PATH=/opt/kings/bin:/usr/local/bin:/usr/bin:/bin \
    KINGS_HOST=0.0.0.0 \
    KINGS_DATA_DIR=/data \
    DATABASE_URL=sqlite:////data/kings.sqlite3
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-m", "kingsserver.probe"]
CMD ["kings"]
