ARG BASE_IMAGE=python:3.13-slim

FROM ${BASE_IMAGE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
# The dependencies come first, so that a change to the code does not install them again.
COPY requirements/runtime.txt requirements/
RUN python -m venv /opt/deskgym \
 && /opt/deskgym/bin/pip install --quiet --require-hashes -r requirements/runtime.txt
COPY . .
RUN /opt/deskgym/bin/pip install --quiet --no-deps .

FROM build AS build-locust
RUN /opt/deskgym/bin/pip install --quiet --require-hashes -r requirements/locust.txt

# The load generator: docker build --target locust
FROM ${BASE_IMAGE} AS locust
COPY --from=build-locust /opt/deskgym /opt/deskgym
COPY loadtest /srv/loadtest
ENV PATH=/opt/deskgym/bin:$PATH
WORKDIR /srv
USER 1000:1000
ENTRYPOINT ["locust", "--locustfile", "loadtest/locustfile.py"]

# The service comes last, since that is the stage that a plain build makes.
FROM ${BASE_IMAGE}
COPY --from=build /opt/deskgym /opt/deskgym
COPY scripts/deskgym-entrypoint.sh /opt/deskgym/bin/
ENV PATH=/opt/deskgym/bin:$PATH
# A number, which Kubernetes can tell is not root; and the one that a Hugging Face Space runs as.
USER 1000:1000
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=30s \
  CMD python -c "import http.client; c = http.client.HTTPConnection('127.0.0.1:${DESKGYM_PORT:-${PORT:-8000}}'); c.request('GET', '/health'); assert c.getresponse().status == 200"
ENTRYPOINT ["deskgym-entrypoint.sh"]
