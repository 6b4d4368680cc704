package dev.threadlint.gate.spring;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpringConfigurationTest {
  private static final String ON = "spring.threads.virtual.enabled=true\n";

  @TempDir Path folder;

  private boolean enabledWith(String file, String text) throws IOException {
    Files.createDirectories(folder.resolve(file).getParent());
    Files.writeString(folder.resolve(file), text);
    return SpringConfiguration.enablesVirtualThreads(folder);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ON,
        "\uFEFFspring.threads.virtual.enabled : TRUE  \r\n",
        "\n\n  Spring.Threads.Virtual.Enabled yes",
        "spring.threads.\\\n  virtual.enabled=1",
        "spring.threads.virtual.enabled=${VIRTUAL:true}",
        "spring.threads.virtual.enabled=${a:${shop.use-loom}}\nshop.useLoom=on",
        "spring.config.activate.on-profile=prod\r\n"
            + ON
            + "#---\r\nspring.threads.virtual.enabled=no"
      })
  void propertiesThatEnableThem(String text) throws IOException {
    assertThat(enabledWith("application.properties", text)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# " + ON,
        "spring.threads.virtual.enabled=false",
        "spring.threads.virtual.enabled=${VIRTUAL}",
        "spring.threads.virtual.enabled=${spring.threads.virtual.enabled}",
        "my." + ON,
        ON + "#---\nspring.threads.virtual.enabled=false"
      })
  void propertiesThatDoNot(String text) throws IOException {
    assertThat(enabledWith("application.properties", text)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "spring:\n  threads:\n    virtual:\n      enabled: true",
        "\uFEFFspring:\r\n  threads.virtual:\r\n    enabled: \"True\" # why\r\n",
        "spring.threads.virtual.enabled: on",
        "spring: {threads: {virtual: {enabled: yes}}}",
        "base: &on\n  enabled: true\nspring:\n  threads:\n    virtual:\n      <<: *on",
        "a: 1\n---\n---\nspring:\n  config.activate.on-profile: [prod]\n  threads.virtual.enabled: true"
      })
  void yamlThatEnablesThem(String text) throws IOException {
    assertThat(enabledWith("application.yml", text)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "spring:\n  threads:\n    virtual:\n      enabled: false",
        "spring:\n  threads:\n    virtual:\n  enabled: true",
        "help: |\n  spring.threads.virtual.enabled: true",
        "spring.threads.virtual.enabled: @unfiltered@",
        "virtual: &threads\n  again: *threads"
      })
  void yamlThatDoesNot(String text) throws IOException {
    assertThat(enabledWith("application.yaml", text)).isFalse();
  }

  @Test
  void filesHaveBootsPrecedenceAndAnyProfileCounts() throws IOException {
    assertThat(enabledWith("other.properties", ON)).isFalse();
    assertThat(enabledWith("application.properties", ON)).isTrue();
    assertThat(enabledWith("application.yml", "spring.threads.virtual.enabled: no")).isTrue();
    assertThat(enabledWith("config/application.yml", "spring.threads.virtual.enabled: no"))
        .isFalse();
    String xml =
        """
        <?xml version="1.0"?><!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
        <properties><entry key="spring.threads.virtual.enabled">true</entry></properties>
        """;
    assertThat(enabledWith("application-prod.xml", xml)).isTrue();
  }

  @Test
  void importsFromTheClassPathAreFollowed() throws IOException {
    String imports = "spring.config.import:\n- vault://\n- optional:classpath:/more/first.yml";
    assertThat(enabledWith("application.yml", imports)).isFalse();
    assertThat(enabledWith("more/first.yml", "spring.config.import: first.yml, loom.properties"))
        .isFalse();
    assertThat(enabledWith("more/loom.properties", ON)).isTrue();
  }

  @Test
  void jarIsReadLikeAFolder() throws IOException {
    Path jar = folder.resolve("shop.jar");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new ZipEntry("config/application.properties"));
      out.write(ON.getBytes(UTF_8));
    }
    assertThat(SpringConfiguration.enablesVirtualThreads(jar)).isTrue();
  }
}
