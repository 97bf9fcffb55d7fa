"""Builds the folders that bench/scan measures. The same arguments give the same files."""

import json
import os
import random

EXTENSIONS = ["ts"] * 8 + ["tsx"] * 3 + ["js", "js", "py", "py", "go", "css", "md", "json", "yaml"]


def write(path, value):
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "w", encoding="utf-8") as file:
        json.dump(value, file, indent=2)


def server(number):
    """Known and unknown servers in turn, no two alike."""
    return [
        {"command": "npx", "args": ["-y", "@modelcontextprotocol/server-filesystem", f"./d{number}"]},
        {"command": "uvx", "args": ["mcp-server-git", "--repository", f"./r{number}"]},
        {"command": "node", "args": [f"tools/s{number}.js"], "env": {"API_KEY": "${API_KEY}"}},
        {"type": "http", "url": f"https://mcp{number}.example.com/mcp"},
    ][number % 4]


def config(folder, number):
    """One client's file with two servers."""
    name = [".mcp.json", ".cursor/mcp.json", ".gemini/settings.json"][number % 3]
    listed = {f"s{n}": server(n) for n in (2 * number, 2 * number + 1)}
    write(f"{folder}/{name}", {"mcpServers": listed})


def configs(root, count):
    """Projects with a config, settings and a credential's name each."""
    for number in range(count):
        project = f"{root}/packages/p{number}"
        config(project, number)
        write(f"{project}/.claude/settings.json", {"permissions": {"allow": ["Bash(npm test)"]}})
        with open(f"{project}/.env.example", "w", encoding="utf-8") as file:
            file.write("STRIPE_SECRET_KEY=\n")


def servers(root, count):
    write(f"{root}/.mcp.json", {"mcpServers": {f"s{n}": server(n) for n in range(count)}})


def rules(root, count):
    shapes = ["Bash(tool{} run:*)", "Read(./src/d{}/**)", "Edit(./lib/d{}/**)",
              "WebFetch(domain:h{}.example.com)", "mcp__s0__tool{}"]
    lists = {"allow": [], "ask": [], "deny": []}
    for number in range(count):
        lists[list(lists)[number % 3]].append(shapes[number % 5].format(number))
    write(f"{root}/.claude/settings.json", {"permissions": lists})
    servers(root, 4)


def hooks(root, count):
    listed = [{"matcher": "Edit", "hooks": [{"type": "command", "command": f"sh checks/c{n}.sh"}]}
              for n in range(count)]
    write(f"{root}/.claude/settings.json", {"hooks": {"PostToolUse": listed}})
    os.mkdir(f"{root}/checks")
    for number in range(count):
        with open(f"{root}/checks/c{number}.sh", "w", encoding="utf-8") as file:
            file.write(f"npx prettier --check src/d{number}\n")
    servers(root, 4)


def jobs(root, count):
    """One workflow, in which each job waits for the one before it, and every tenth runs an agent."""
    listed = {}
    for number in range(count):
        step = ({"uses": "anthropics/claude-code-action@v1",
                 "with": {"prompt": "${{ github.event.issue.body }}"}}
                if number % 10 == 9 else {"run": f"make part{number}"})
        listed[f"j{number}"] = {"runs-on": "ubuntu-latest", "steps": [step],
                                "needs": [f"j{number - 1}"] if number else []}
    write(f"{root}/.github/workflows/chain.yml", {"on": "issues", "jobs": listed})
    servers(root, 4)


def monorepo(root, files, packages):
    """Packages of 40 nested folders, each with a config, a manifest and a node_modules to prune."""
    chance = random.Random(1)
    for number in range(packages):
        package = f"{root}/packages/p{number}"
        config(package, number)
        write(f"{package}/package.json", {"name": f"p{number}", "dependencies": {"react": "19.0.0"}})
        write(f"{package}/node_modules/react/package.json", {"name": "react"})
        folders = [package]
        for folder in range(39):
            folders.append(f"{chance.choice(folders)}/module{folder}")
            os.mkdir(folders[-1])
        for file in range(files // packages - 2):
            os.close(os.open(f"{chance.choice(folders)}/file{file}.{chance.choice(EXTENSIONS)}",
                             os.O_CREAT, 0o644))
