program: flit
other_names: [maturin]
source: https://flit.pypa.io/en/stable/cmdline.html
checked: "2026-12-31"
lacks: [flit upload]
commands:
  - {words: publish|upload, does: publishes, system: cloud}
  - {does: stays_local}
