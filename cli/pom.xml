<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wayload</groupId>
    <artifactId>wayload</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>wayload-cli</artifactId>
  <description>The wayload command.</description>

  <dependencies>
    <dependency>
      <groupId>dev.wayload</groupId>
      <artifactId>wayload-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wayload</groupId>
      <artifactId>wayload-clickhouse</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wayload</groupId>
      <artifactId>wayload-elasticsearch</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wayload</groupId>
      <artifactId>wayload-samples</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.20</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <!-- A build that skips the tests has no jar of fixtures to depend on. -->
      <id>fixtures</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>dev.wayload</groupId>
          <artifactId>wayload-core</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <!-- For ./wayload: gathers every jar that the command needs. -->
      <id>launcher</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>copy-dependencies</goal>
                </goals>
                <configuration>
                  <includeScope>runtime</includeScope>
                  <stripVersion>true</stripVersion>
                  <outputDirectory>${launcher.jars}</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <configuration>
              <outputDirectory>${launcher.jars}</outputDirectory>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
