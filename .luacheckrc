std = "lua54"
read_globals = { "mud" }
exclude_files = { "content/lua/mudlark.d.lua" }

-- Mudlet has Lua 5.1, and its whole interface is global.
files["clients/mudlet"] = { std = "lua51", global = false }
files["clients/neovim"] = { std = "luajit", globals = { "vim" } }
files["tests/lsp"] = { std = "luajit", globals = { "vim" }, max_line_length = 160 }
