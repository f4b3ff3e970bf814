// The messages are those of WordPress's wp-embed.js. Ours only adds `from`, and needs no secret.
const FROM = 'skatfall';
const TALLEST = 10_000;

/** Inside a frame: keeps the parent informed of the height of the page. */
export function serveParent(element: HTMLElement): () => void {
  const secret = /[?&]secret=(\w+)/.exec(location.hash)?.[1];
  const post = (message: string, value: string | number): void =>
    parent.postMessage({ from: FROM, message, value, secret }, '*');
  const report = (): void => post('height', Math.ceil(document.documentElement.getBoundingClientRect().height));
  const observer = new ResizeObserver(report);
  observer.observe(document.documentElement);

  const listening = new AbortController();
  const { signal } = listening;
  // The parent's script may start after the first report, and then says so.
  addEventListener('message', ({ source, data }) => source === parent && data?.message === 'ready' && report(), {
    signal,
  });
  // WordPress's sandbox opens no window, but its page follows a link for us.
  element.addEventListener(
    'click',
    (event) => {
      const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
      if (!secret || !link?.href) return;
      event.preventDefault();
      post('link', link.href);
    },
    { signal },
  );
  return () => {
    observer.disconnect();
    listening.abort();
  };
}

/** On the host's page: gives each of our frames the height that it reports. */
export function fitFrames(): void {
  const frames = document.getElementsByTagName('iframe');
  addEventListener('message', ({ source, data }) => {
    if (data?.from !== FROM || data.message !== 'height' || !(data.value > 0)) return;
    const frame = [...frames].find(({ contentWindow }) => contentWindow === source);
    if (!frame) return;
    frame.style.boxSizing = 'content-box';
    frame.style.height = `${Math.min(data.value, TALLEST)}px`;
  });
  for (const frame of frames)
    if (frame.src.includes('/embed/')) frame.contentWindow?.postMessage({ from: FROM, message: 'ready' }, '*');
}
