import { useEffect, useState } from "preact/hooks";

const REFRESH_MILLIS = 30_000;

/** The time, to within half a minute, and afresh whenever the page is looked at again. */
export function useNow() {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const look = () => setNow(new Date());
    const timer = setInterval(look, REFRESH_MILLIS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return now;
}
