FROM python:3.14-slim
# The CPU build of torch. For a GPU, drop this line.
RUN pip install --no-cache-dir torch --index-url https://download.pytorch.org/whl/cpu
COPY . /source
RUN pip install --no-cache-dir "/source[cluster]" \
    && useradd --system lexgrade \
    && install -d -o lexgrade /data
USER lexgrade
ENV LEXGRADE_HOME=/data HF_HOME=/data/hub
ENTRYPOINT ["lexgrade"]
