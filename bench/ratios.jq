# Turns the files that bench/load leaves in build/load into its report. A row whose cases were not
# run is left out. Each figure is the median of its windows.

def median: sort | .[(length - 1) / 2 | floor];
def figure(paced; f): [.windows[]? | select(.think_ms | paced) | f] | median;
def paced(f): figure(. > 0; f);
def closed(f): figure(. == 0; f);
def p50: paced(.latency_ms.p50);
def p99: paced(.latency_ms.p99);
def short: if . >= 100 then round else . * 100 | round / 100 end;
def row($name; $ours; $base; $goal):
  select($ours and $base) | ($ours / $base) as $ratio |
  "\($name): \($ours | short) against \($base | short), \($ratio | short) times" +
  if $goal then " (goal \($goal): \(if $ratio <= $goal then "met" else "MISSED" end))" else "" end;

reduce inputs as $run ({}; .[input_filename | ltrimstr("build/load/") | rtrimstr(".json")] = $run) |
row("scattered p50 ms, against the floor"; .scatter | p50; .floor | p50; 1.5),
row("scattered p99 ms, against the floor"; .scatter | p99; .floor | p99; 3),
row("closed loop CPU us a command, against the floor";
  .scatter | closed(.server_cpu_us_per_command); .floor | closed(.server_cpu_us_per_command); 1.5),
row("one room p99 ms, against scattered"; .crowd | p99; .scatter | p99; 20),
row("one room KiB in the last window, against the first";
  .crowd.windows[-1].server_rss_kb; .crowd.windows[0].server_rss_kb; null),
row("multitude p99 ms, against scattered"; .multitude | p99; .scatter | p99; 20),
row("multitude CPU per cent, against one core"; .multitude | paced(.server_cpu_percent); 100; 0.5),
row("tbaMUD booted KiB, against 28 MiB"; .booted; 28 * 1024; 1),
(select(.multitude) |
  row("KiB for each idle player, against 16";
    (.multitude.windows[-1].server_rss_kb - .booted) / .multitude.bots; 16; 1)),
row("pairs p50 ms, against a bare commit"; .pairs | p50; .bare_commit; 3),
row("beside the dungeon p99 ms, against scattered"; .dungeon | p99; .scatter | p99; 1.5),
(.dungeon_bots // empty | "  \(.runs) runs took \(.keys) keys and drew \(.frames) frames"),
(("websocket", "ssh") as $case |
  row("\($case) p50 us, against telnet"; .[$case].p50_us; .telnet.p50_us; 2),
  row("\($case) CPU us a command, against telnet"; .[$case].cpu_us; .telnet.cpu_us; 2)),
(("storm", "script", "reload", "backup") as $case |
  row("\($case) p99 ms, against calm"; .[$case] | p99; .calm | p99; null),
  row("\($case) slowest ms, against calm";
    .[$case] | paced(.latency_ms.max); .calm | paced(.latency_ms.max); null)),
row("beside ten builders p99 ms, against alone"; .built | p99; .unbuilt | p99; 2),
(.one_builder // empty | "  one builder waits, in ms: \(.)"),
(.ten_builders // empty | "  each of ten waits, in ms: \(.)"),
row("beside nuisances p99 ms, against alone"; .pestered | p99; .alone | p99; null),
(.check // empty |
  row("check of tbaMUD ms, against wc -w"; .tbamud.check_ms; .tbamud.wc_ms; 1.5),
  row("check of ten times the world ms, against one"; .generated_10x.check_ms; .generated.check_ms; null)),
(to_entries[] | select(.value | objects | .errors) |
  (.value | (.errors | add) + .refused) as $errors | select($errors > 0) |
  "ERRORS in \(.key): \($errors)")
