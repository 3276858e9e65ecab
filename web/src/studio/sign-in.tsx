import { useState, type ReactNode } from "react";
import type { Link } from "./link";

export function SignIn({ link }: { link: Link }): ReactNode {
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  return (
    <main className="sign-in">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void link.signIn({ name, password });
          setPassword("");
        }}
      >
        <img src="../icon.svg" alt="" />
        <h1>{link.state.game}</h1>
        <p className="muted">The studio, for builders and staff. Sign in as you do to play.</p>
        <label>
          Name
          <input
            value={name}
            onChange={(event) => setName(event.target.value)}
            autoComplete="username"
            autoFocus
            required
          />
        </label>
        <label>
          Password
          <input
            type="password"
            value={password}
            onChange={(event) => setPassword(event.target.value)}
            autoComplete="current-password"
            required
          />
        </label>
        <p role="alert" className="error">
          {link.state.reason}
        </p>
        <button className="primary">Sign in</button>
      </form>
    </main>
  );
}
