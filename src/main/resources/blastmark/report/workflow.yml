name: Blastmark

on:
  pull_request:
    # A label lets an intended increase through, so a change of labels runs the check again.
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
  # Code scanning compares a pull request with this run, and the badge comes from it.
  push:
    branches: [<%branch%>]

permissions: {}

jobs:
  blastmark:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read # the labels, in a merge queue
      security-events: write # alerts in code scanning
<%^database%>
    steps:
      - uses: <%checkout%>
        with:
          fetch-depth: 2
          persist-credentials: false

      - uses: <%action%>
        <%#dir%>
        with:
          dir: <%dir%>
        <%/dir%>
<%/database%>
<%#database%>
    # The base and the change each get a server, because roles belong to a whole server. Both are
    # empty and end with the job. With no secret, pull requests from forks are checked too.
    <%^supabase%>
    services:
      <%#servers%>
      <%name%>:
        image: postgres:17
        env:
          POSTGRES_PASSWORD: postgres
        ports: ["<%port%>:5432"]
        options: --health-cmd "pg_isready -h localhost" --health-interval 2s --health-retries 60
      <%/servers%>
    <%/supabase%>
    # A `run` step reaches a server at localhost. The Action is a container, so it cannot.
    env:
      BASE_URL: postgresql://postgres:postgres@localhost:5433/postgres
      CHANGE_URL: postgresql://postgres:postgres@localhost:5432/postgres
    steps:
      - uses: <%checkout%>
        with:
          fetch-depth: ${{ github.event_name == 'merge_group' && '0' || '2' }}
          persist-credentials: false
      <%#supabase%>

      # Supabase's image alone lacks most of the auth and storage schemas, such as auth.jwt().
      - name: Start two empty Supabase databases
        run: |
          for server in base:5433 change:5432; do
            folder="$RUNNER_TEMP/${server%:*}"
            mkdir -p "$folder/supabase"
            printf 'project_id = "%s"\n[db]\nport = %s\n' "${server%:*}" "${server#*:}" \
              > "$folder/supabase/config.toml"
            <%supabase%> db start --workdir "$folder"
          done
      <%/supabase%>
      <%#rubyVersion%>

      - uses: ruby/setup-ruby@v1
        with:
          ruby-version: <%rubyVersion%>
          working-directory: <%folder%>
      <%/rubyVersion%>
      <%#hasMissingRoles%>

      # Yours: add what these roles are granted in production outside the migrations.
      - name: Create the roles that no migration creates
        run: |
          for url in "$BASE_URL" "$CHANGE_URL"; do
            <%#missingRoles%>
            psql "$url" -c 'CREATE ROLE "<%.%>" LOGIN'
            <%/missingRoles%>
          done
      <%/hasMissingRoles%>

      - name: Check out the base
        if: github.event_name != 'push'
        env:
          BASE: ${{ github.event.merge_group.base_sha || 'HEAD^1' }}
        run: |
          git branch --force blastmark-change
          git checkout --quiet --force --detach "$BASE"

      # If they fail, what the rest would have granted counts as an increase.
      - name: Run the base's <%tool%> migrations
        if: github.event_name != 'push'
        continue-on-error: true
        working-directory: <%folder%>
        env:
          <%#variables%>
          <%.%>: ${{ env.BASE_URL }}
          <%/variables%>
        run: |
          <%#commands%>
          <%.%>
          <%/commands%>
      <%#migrationsCreateRole%>

      - name: Create the role, if it is new in this change
        if: github.event_name != 'push'
        run: psql "$BASE_URL" -c 'CREATE ROLE "<%role%>"' || true
      <%/migrationsCreateRole%>

      - name: Record what the role can do in the base
        id: base
        if: github.event_name != 'push'
        uses: <%action%>
        with:
          command: snapshot
          <%#dir%>
          dir: <%dir%>
          <%/dir%>
          postgres-dsn-env: DATABASE_URL
          postgres-role: "<%role%>"
        env:
          DATABASE_URL: postgresql://postgres:postgres@<%baseHost%>/postgres

      - name: Check out the change
        if: github.event_name != 'push'
        run: git checkout --quiet --force --detach blastmark-change

      - name: Run the change's <%tool%> migrations
        working-directory: <%folder%>
        env:
          <%#variables%>
          <%.%>: ${{ env.CHANGE_URL }}
          <%/variables%>
        run: |
          <%#commands%>
          <%.%>
          <%/commands%>

      # An empty database would pass every check.
      - name: Check that the migrations used DATABASE_URL
        run: test "$(psql "$CHANGE_URL" -Atc "SELECT count(*) FROM pg_stat_user_tables")" -gt 0

      - uses: <%action%>
        with:
          <%#dir%>
          dir: <%dir%>
          <%/dir%>
          postgres-dsn-env: DATABASE_URL
          postgres-role: "<%role%>"
          base-report: ${{ steps.base.outputs.report-file }}
        env:
          DATABASE_URL: postgresql://postgres:postgres@<%changeHost%>/postgres
<%/database%>
