package blastmark.scan.init;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The commands that install a migration tool and run it, from its folder. */
record MigrationCommands(ProjectFiles files, String folder) {
  static final String SUPABASE_CLI = "npx --yes supabase@2.104.0";

  /** {@code "DJANGO_SETTINGS_MODULE", "shop.settings"}. */
  private static final Pattern DJANGO_SETTINGS =
      Pattern.compile("DJANGO_SETTINGS_MODULE[\"'\\]]++\\s*+[,=]\\s*+[\"']([\\w.]++)");

  /** {@code postgresql+asyncpg://}. */
  private static final Pattern DRIVER = Pattern.compile("postgresql\\+(\\w++)://");

  List<String> of(MigrationTool tool) {
    return switch (tool) {
      case PRISMA -> node("prisma migrate deploy");
      case DRIZZLE -> node("drizzle-kit migrate");
      case RAILS ->
          List.of(
              "bundle install",
              "# Rails would load this in place of the migrations, and it has no grants.",
              "rm -f db/schema.rb db/structure.sql",
              "bundle exec rails db:migrate");
      case ALEMBIC -> alembic();
      case DJANGO -> django();
      case SUPABASE ->
          List.of(
              "# A copy without config.toml, which may need secrets.",
              "copy=\"$(mktemp -d)\"",
              "cp -r supabase \"$copy\" && rm -f \"$copy/supabase/config.toml\"",
              "PGSSLMODE=disable " + SUPABASE_CLI + " db push --workdir \"$copy\" \\",
              "  --yes --include-roles --db-url \"$DATABASE_URL\"");
      case FLYWAY -> flyway();
      case SQL -> psql();
    };
  }

  private List<String> flyway() {
    Optional<String> config =
        files.nearest(folder, "flyway.toml").or(() -> files.nearest(folder, "flyway.conf"));
    List<String> lines = new ArrayList<>();
    lines.add("# Yours: add the -placeholders.NAME=VALUE and -schemas that your application sets.");
    lines.add("docker run --rm --network host --volume \"$PWD:/flyway/sql:ro\" \\");
    String configOption = "";
    if (config.isPresent()) {
      String name = config.get().substring(config.get().lastIndexOf('/') + 1);
      String up = "../".repeat(depthOf(folder) - depthOf(config.get()));
      lines.add("  --volume \"$PWD/" + up + name + ":/flyway/" + name + ":ro\" \\");
      configOption = " -configFiles=/flyway/" + name;
    }
    lines.add("  flyway/flyway:12" + configOption + " -locations=" + flywayLocations() + " \\");
    // With its default lock, Flyway waits for ever on CREATE INDEX CONCURRENTLY.
    lines.add(
        "  -postgresql.transactional.lock=false -url=\"jdbc:postgresql://${DATABASE_URL#*@}\" \\");
    lines.add("  -user=postgres -password=postgres migrate");
    return lines;
  }

  /** The whole folder, unless it also has migrations for another database, as in {@code h2/}. */
  private String flywayLocations() {
    List<String> inside =
        files.paths().stream()
            .filter(path -> path.startsWith(folder) && path.endsWith(".sql"))
            .map(path -> path.substring(folder.length()).replaceFirst("[^/]++$", ""))
            .map(path -> path.replaceFirst("/.*", ""))
            .distinct()
            .toList();
    List<String> ours =
        inside.stream()
            .filter(name -> name.matches("[\\w.-]*+") && !MigrationTool.isForAnotherDatabase(name))
            .toList();
    return (inside.stream().noneMatch(MigrationTool::isForAnotherDatabase) ? List.of("") : ours)
        .stream()
            .map(name -> "filesystem:/flyway/sql" + (name.isEmpty() ? "" : "/" + name))
            .collect(Collectors.joining(","));
  }

  /** Alembic takes its URL from {@code alembic.ini}, unless the project has taught it otherwise. */
  private List<String> alembic() {
    String settings = files.settingsAround(folder).collect(Collectors.joining("\n"));
    Matcher named = DRIVER.matcher(files.text(folder + "alembic.ini"));
    String driver =
        named.find()
            ? named.group(1)
            : Stream.of(
                    settings.contains("async_engine") ? "asyncpg" : "psycopg2",
                    "psycopg",
                    "asyncpg")
                .filter(settings::contains)
                .findFirst()
                .orElse("psycopg2");
    List<String> lines = new ArrayList<>();
    lines.add("export DATABASE_URL=\"postgresql+" + driver + ":${DATABASE_URL#*:}\"");
    lines.add("sed -i \"s|^sqlalchemy\\.url *=.*|sqlalchemy.url = $DATABASE_URL|\" alembic.ini");
    lines.addAll(python("alembic upgrade head"));
    return lines;
  }

  /** Django does not read {@code DATABASE_URL}, so the project's settings are extended. */
  private List<String> django() {
    Matcher module = DJANGO_SETTINGS.matcher(files.text(folder + "manage.py"));
    if (!module.find()) {
      return python("python manage.py migrate");
    }
    List<String> lines =
        new ArrayList<>(
            List.of(
                "cat > blastmark_settings.py <<'END'",
                "from " + module.group(1) + " import *",
                "import os, urllib.parse",
                "DATABASES = {'default': {",
                "    'ENGINE': 'django.db.backends.postgresql', 'HOST': 'localhost',",
                "    'PORT': urllib.parse.urlsplit(os.environ['DATABASE_URL']).port,",
                "    'NAME': 'postgres', 'USER': 'postgres', 'PASSWORD': 'postgres'}}",
                "END"));
    lines.addAll(python("python manage.py migrate --settings blastmark_settings"));
    return lines;
  }

  /** What {@code ruby/setup-ruby} is asked for. It fails on {@code default} without such a file. */
  String rubyVersion() {
    return Stream.of(".ruby-version", ".tool-versions")
            .anyMatch(name -> !files.text(folder + name).isEmpty())
        ? "default"
        : "ruby";
  }

  /** A folder may hold each migration's reverse too, as a file or after a comment. */
  private static List<String> psql() {
    return List.of(
        "printf '%s\\n' ./*.sql | grep -viE '[._-](down|rollback)\\.sql$' | sort -V |",
        "  while read -r file; do",
        "    sed -E '/^-- *(migrate:down|\\+goose down|\\+migrate down)/I,$d' \"$file\" |",
        "      psql \"$DATABASE_URL\" --quiet --set ON_ERROR_STOP=1",
        "  done");
  }

  private List<String> node(String command) {
    if (has("pnpm-lock.yaml")) {
      return List.of("corepack enable", "pnpm install --frozen-lockfile", "pnpm exec " + command);
    } else if (has("yarn.lock")) {
      return List.of("corepack enable", "yarn install", "yarn run " + command);
    } else if (has("bun.lock") || has("bun.lockb")) {
      return List.of("npx --yes bun install --frozen-lockfile", "npx " + command);
    }
    return List.of(has("package-lock.json") ? "npm ci" : "npm install", "npx " + command);
  }

  private List<String> python(String command) {
    if (has("poetry.lock")) {
      return List.of("pipx run poetry install --no-root", "pipx run poetry run " + command);
    }
    String requirements =
        files
            .nearest(folder, "requirements.txt")
            .filter(any -> !has("uv.lock"))
            .map(path -> "../".repeat(depthOf(folder) - depthOf(path)))
            .map(up -> "--no-project --with-requirements " + up + "requirements.txt ")
            .orElse("");
    return List.of("pipx run uv run " + requirements + command);
  }

  private static int depthOf(String path) {
    return (int) path.chars().filter(character -> character == '/').count();
  }

  private boolean has(String name) {
    return files.nearest(folder, name).isPresent();
  }
}
