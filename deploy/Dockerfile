# From the checkout's root: docker build --file deploy/Dockerfile --tag battleship .
FROM eclipse-temurin:17-jdk AS build
WORKDIR /checkout
COPY . .
RUN ./battleship serve --help

FROM eclipse-temurin:17-jre
RUN useradd --system battleship && install -d -o battleship -m 700 /var/lib/battleship
COPY --from=build /checkout/app/src/dist /opt/battleship
COPY --from=build /checkout/app/target/battleship.jar /opt/battleship/lib/
USER battleship
ENV PATH=/opt/battleship/bin:$PATH \
    XDG_DATA_HOME=/var/lib \
    BATTLESHIP_HOST=0.0.0.0 \
    JAVA_OPTS="-Xmx700m -XX:+ExitOnOutOfMemoryError"
VOLUME /var/lib/battleship
EXPOSE 8080
CMD ["battleship", "serve"]
