import type { ReactNode } from "react";
import { useStudio, type Studio } from "./context";
import { FindingsPage } from "./pages/findings";
import { HistoryPage } from "./pages/history";
import { LibraryPage } from "./pages/library";
import { PlayersPage } from "./pages/players";
import { ReportsPage } from "./pages/reports";
import { ServerPage } from "./pages/server";
import { StaffLogPage } from "./pages/staff-log";
import { ZonePage } from "./pages/zone";
import { ZonesPage } from "./pages/zones";
import { Unsaved } from "./records/unsaved";
import { address, addressOf, go, useRoute } from "./routes";
import { Picker } from "./widgets/picker";

interface Section {
  name: string;
  label: string;
  isOpenTo: (studio: Studio) => boolean;
  show: (steps: string[]) => ReactNode;
}

const builds = ({ world }: Studio) => world.builds;
const staff = (permission: string) => (studio: Studio) =>
  !studio.world.is_alone && studio.may(permission);

const sections: Section[] = [
  {
    name: "zone",
    label: "Zones",
    isOpenTo: builds,
    show: ([zone, ...rest]) =>
      zone ? <ZonePage key={zone} number={zone} steps={rest} /> : <ZonesPage />,
  },
  {
    name: "library",
    label: "Library",
    isOpenTo: builds,
    show: (steps) => <LibraryPage steps={steps} />,
  },
  { name: "findings", label: "Findings", isOpenTo: builds, show: () => <FindingsPage /> },
  { name: "history", label: "History", isOpenTo: builds, show: () => <HistoryPage /> },
  { name: "server", label: "Server", isOpenTo: staff("inspect"), show: () => <ServerPage /> },
  {
    name: "players",
    label: "Players",
    isOpenTo: staff("inspect"),
    show: ([name]) => <PlayersPage name={name} />,
  },
  {
    name: "reports",
    label: "Reports",
    isOpenTo: (studio) => !studio.world.is_alone && (builds(studio) || studio.may("complaints")),
    show: () => <ReportsPage />,
  },
  { name: "log", label: "Log", isOpenTo: staff("log"), show: () => <StaffLogPage /> },
];

/** The bar at the top, and the page that the address names. `children` stand beside that. */
export function Frame({ children }: { children: ReactNode }): ReactNode {
  const studio = useStudio();
  const { world, state, link } = studio;
  const [name, ...steps] = useRoute();
  const open = sections.filter((section) => section.isOpenTo(studio));
  const current = open.find((section) => section.name === name) ?? open[0];
  return (
    <>
      <header className="bar">
        <img src="../icon.svg" alt="" />
        <strong>{world.name}</strong>
        <nav aria-label="Studio" className="tabs">
          {open.map((section) => (
            <a
              key={section.name}
              href={address(section.name)}
              aria-current={section === current ? "page" : undefined}
            >
              {section.label}
            </a>
          ))}
        </nav>
        {world.builds && (
          <Picker
            label="Search the world"
            isLabelHidden
            onPick={(found) => go(addressOf(world, found))}
          />
        )}
        {!world.is_alone && (
          <button className="quiet" onClick={() => link.signOut()}>
            Sign out {state.account}
          </button>
        )}
      </header>
      <p role="status" className="lost">
        {state.phase === "lost" &&
          "The connection is lost. Your typing is kept, and this page is trying again."}
      </p>
      <Unsaved />
      <div className="beside">
        <main>
          {current ? (
            current.show(current.name === name ? steps : [])
          ) : (
            <p className="empty">Your role has no pages here.</p>
          )}
        </main>
        {children}
      </div>
    </>
  );
}
