<?xml version="1.0" encoding="UTF-8"?>
<!-- Eclipse and VS Code leave the gate to the real build: their own compiler's classes are not what ships. -->
<lifecycleMappingMetadata>
  <pluginExecutions>
    <pluginExecution>
      <pluginExecutionFilter>
        <goals>
          <goal>audit</goal>
          <goal>baseline</goal>
          <goal>check</goal>
          <goal>explain</goal>
          <goal>fix</goal>
          <goal>help</goal>
          <goal>recording</goal>
          <goal>testCheck</goal>
        </goals>
      </pluginExecutionFilter>
      <action>
        <ignore/>
      </action>
    </pluginExecution>
  </pluginExecutions>
</lifecycleMappingMetadata>
