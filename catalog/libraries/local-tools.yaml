library: local-tools
note: Formatters, linters, parsers, build tools and helpers, which work on this machine.
python:
  [PIL, aiofiles, aiosqlite, anyio, astroid, attr, attrs, autopep8, bandit, bashlex, black, bs4, cchooks, chardet,
   chromadb, click, colorama, coverage, cryptography, cv2, dateutil, detect_secrets, docx, dotenv, duckdb, faiss,
   filelock, fitz, flake8, frontmatter, isort, jinja2, jsonschema, jwt, keyring, lancedb, libcst, loguru, lxml,
   markdown, markdown_it, matplotlib, mcp.types, mistune, mypy, nbformat, networkx, nox, numpy, ollama, openpyxl,
   orjson, packaging, pandas, pathspec, platformdirs, playsound, plyer, polars, portalocker, psutil, pycodestyle,
   pydantic, pydantic_settings, pyflakes, pygame, pygments, pylint, pync, pypdf, pyperclip, pyright, pytest,
   "pytest_*", pyttsx3, pytz, radon, rapidfuzz, regex, rich, ruamel, ruff, scipy, sentence_transformers, setuptools,
   sklearn, sqlglot, sqlparse, structlog, tabulate, tenacity, termcolor, tiktoken, toml, tomli, tomli_w, tomlkit,
   torch, tqdm, tree_sitter, "tree_sitter_*", typer, typing_extensions, vulture, watchdog, yaml, yamllint, yapf]
javascript:
  ["@babel", "@biomejs", "@clack", "@commitlint", "@eslint", "@faker-js", "@iarna", "@inquirer",
   "@opencode-ai/plugin", "@swc", "@typescript-eslint", acorn, ajv, archiver, bcrypt, bcryptjs, better-sqlite3, boxen,
   cac, chai, chalk, cheerio, chokidar, colors, commander, cross-spawn, date-fns, dayjs, debug, diff, dotenv, esbuild,
   eslint, "eslint-*", execa, fast-glob, fs-extra, glob, globby, graceful-fs, gray-matter, husky, ignore, ink,
   inquirer, jest, js-tiktoken, js-yaml, jsdom, json5, jsonc-parser, jsonwebtoken, kleur, lint-staged, lodash,
   lodash-es, markdown-it, markdownlint, "markdownlint-*", marked, meow, micromatch, minimatch, minimist, mkdirp,
   mocha, moment, nanoid, node-notifier, ollama, ora, picocolors, picomatch, pino, play-sound, postcss, prettier,
   prompts, proper-lockfile, ramda, react, react-dom, remark, "remark-*", rimraf, rollup, sass, semver, sharp,
   shell-quote, shelljs, smol-toml, sql.js, sqlite3, stylelint, tar, terser, tiktoken, tinyglobby, toml, tree-sitter,
   "tree-sitter-*", ts-morph, tsx, typescript, unified, uuid, vite, vitest, vscode, "vscode-*", web-tree-sitter,
   webpack, which, winston, yaml, yargs, zod, zx]
ruby: [colorize, dotenv, minitest, nokogiri, rainbow, rspec, rubocop, sqlite3, standard, thor]
calls:
  - {does: stays_local}
