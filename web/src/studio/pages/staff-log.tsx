import { useState, type ReactNode } from "react";
import { timeOf } from "../format";
import { useQuery, useSettled } from "../query";
import { Failure } from "../widgets/failure";
import { Table } from "../widgets/table";

export function StaffLogPage(): ReactNode {
  const [words, setWords] = useState("");
  const { data, error } = useQuery("staff", { action: "log", target: useSettled(words, 300) });
  return (
    <div className="page stack">
      <div className="row">
        <h1 className="grow">The staff log</h1>
        <input
          type="search"
          aria-label="Search the log"
          placeholder="Search the log"
          value={words}
          onChange={({ target }) => setWords(target.value)}
        />
      </div>
      <Failure error={error} />
      <Table
        heads={["When", "Who", "What"]}
        rows={data?.entries
          ?.toReversed()
          .map(({ when, actor, action }) => [timeOf(when), actor, action])}
        ifEmpty="The log has nothing with those words."
      />
    </div>
  );
}
