# From the project's root: docker build -f deploy/Dockerfile -t rezzed .

FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/rezzed \
    && /opt/rezzed/bin/pip install --no-cache-dir -r /source/requirements.lock \
    && /opt/rezzed/bin/pip install --no-cache-dir --no-deps /source

FROM python:3.13-slim
COPY --from=build /opt/rezzed /opt/rezzed
RUN useradd --system rezzed && install -d -o rezzed -m 700 /data
USER rezzed
ENV PATH=/opt/rezzed/bin:$PATH REZZED_DATA=/data
VOLUME /data
EXPOSE 1042
HEALTHCHECK --interval=10s --start-period=30s \
    CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:1042/healthz')"]
ENTRYPOINT ["rezzed"]
CMD ["serve", "--host", "0.0.0.0"]
