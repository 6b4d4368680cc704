package dev.threadlint.checks.audit;

import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The way from a database call to the driver, which configuration chooses and no code names. */
final class Jdbc {
  private static final String CALLABLE = "java/sql/CallableStatement";
  private static final String CONNECTION = "java/sql/Connection";
  private static final String DRIVER = "java/sql/Driver";
  private static final String PREPARED = "java/sql/PreparedStatement";
  private static final String SOURCE = "javax/sql/DataSource";

  private final Program program;
  private final Hierarchy hierarchy;
  private final MethodRef connect =
      new MethodRef(
          DRIVER, "connect", "(Ljava/lang/String;Ljava/util/Properties;)L" + CONNECTION + ";");
  private final List<MethodRef> usualCalls =
      List.of(
          new MethodRef(PREPARED, "executeQuery", "()Ljava/sql/ResultSet;"),
          new MethodRef(PREPARED, "executeUpdate", "()I"),
          new MethodRef("java/sql/ResultSet", "next", "()Z"),
          new MethodRef(CONNECTION, "prepareStatement", "(Ljava/lang/String;)L" + PREPARED + ";"),
          new MethodRef(CONNECTION, "commit", "()V"),
          new MethodRef(CONNECTION, "close", "()V"),
          new MethodRef(SOURCE, "getConnection", "()L" + CONNECTION + ";"),
          connect);

  Jdbc(Program program, Hierarchy hierarchy) {
    this.program = program;
    this.hierarchy = hierarchy;
  }

  /** What every user of JDBC calls. */
  List<MethodRef> usualCalls() {
    return usualCalls;
  }

  /** The calls of JDBC that stand behind a call, whatever code it runs on the way. */
  List<MethodRef> callsBehind(MethodRef call) {
    if (isApi(call.owner())) {
      return call.name().equals("getConnection") && isDatabaseCall(call)
          ? List.of(connect)
          : List.of();
    }
    return !call.owner().startsWith("java/") && isOfClient(call) && isDatabaseCall(call)
        ? usualCalls
        : List.of();
  }

  private boolean isDatabaseCall(MethodRef call) {
    return program.library().roles(call).has(Role.DATABASE_CALL);
  }

  private boolean isOfClient(MethodRef call) {
    if (program.library().roles(call.owner()).has(Role.JDBC_CLIENT)) {
      return true;
    }
    MethodInfo declared = program.resolve(call);
    return declared != null
        && declared.isAbstract()
        && (program.library().roles(declared.annotations()).has(Role.JDBC_CLIENT)
            || program.library().roles(declared.owner().annotations()).has(Role.JDBC_CLIENT));
  }

  static boolean isApi(String type) {
    return type.startsWith("java/sql/") || type.startsWith("javax/sql/");
  }

  /** Whether a call of a data source, and not the caller itself, decides when a driver connects. */
  static boolean isPooled(MethodRef call, MethodRef behind) {
    return behind.owner().equals(DRIVER) && !call.owner().equals("java/sql/DriverManager");
  }

  /** Whether a call on a statement would run a stored procedure's class, as few do. */
  boolean isOfProcedure(MethodRef call, MethodInfo callee) {
    return isApi(call.owner())
        && !call.owner().equals(CALLABLE)
        && program.isSubtype(callee.owner().name(), CALLABLE);
  }

  /** Whether a call runs a statement. */
  static boolean isQuery(MethodRef call) {
    return isApi(call.owner()) && call.name().startsWith("execute");
  }

  /**
   * The JDBC classes of the drivers and the pools, which are the jars that have a {@code
   * Connection}. A driver's own data sources are not among them, as a pool mostly takes their
   * place.
   */
  List<String> providedClasses() {
    List<String> connections = classesOf(CONNECTION);
    List<String> drivers = classesOf(DRIVER);
    List<String> provided = new ArrayList<>(drivers);
    for (String type : List.of(CONNECTION, "java/sql/Statement", "java/sql/ResultSet", SOURCE)) {
      for (String name : classesOf(type)) {
        if (isBeside(name, connections) && !(type.equals(SOURCE) && isBeside(name, drivers))) {
          provided.add(name);
        }
      }
    }
    // Of two chains of one length, that through the plainer class is shown.
    provided.sort(Comparator.comparingInt(name -> program.supertypes(name).size()));
    return provided;
  }

  private List<String> classesOf(String type) {
    return hierarchy.classesOf(type, Integer.MAX_VALUE);
  }

  private boolean isBeside(String name, List<String> others) {
    return others.stream().anyMatch(other -> hierarchy.homeOf(other) == hierarchy.homeOf(name));
  }
}
