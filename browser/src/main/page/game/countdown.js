import { useEffect, useMemo, useState } from "preact/hooks";

/** The whole seconds left of a wait that the server has just told. @param {{millisLeft?: number} | undefined} wait */
export function useSecondsLeft(wait) {
  const end = useMemo(() => Date.now() + (wait?.millisLeft ?? 0), [wait]);
  const secondsLeft = () => Math.max(0, Math.ceil((end - Date.now()) / 1000));
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = wait ? setInterval(() => tick(secondsLeft()), 250) : 0;
    return () => clearInterval(timer);
  }, [wait]);
  return wait && secondsLeft();
}
