FROM python:3.12-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY proxy proxy
COPY monitors monitors
COPY rolepacks rolepacks
RUN python -m venv /opt/rolewatch && /opt/rolewatch/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.12-slim
RUN useradd --system --uid 10001 --no-create-home rolewatch && install -d -o rolewatch /data
COPY --from=build /opt/rolewatch /opt/rolewatch
ENV PATH=/opt/rolewatch/bin:$PATH ROLEWATCH_HOST=0.0.0.0 ROLEWATCH_DATA_DIR=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8787
HEALTHCHECK CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ.get('ROLEWATCH_PORT', 8787)), timeout=5); c.request('GET', '/readyz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["proxy"]
CMD ["serve"]
