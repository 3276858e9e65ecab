import { createRoot } from "react-dom/client";
import { getElement } from "../dom";
import { App } from "./app";
import { Link } from "./link";

createRoot(getElement("studio")).render(<App link={new Link()} />);
