// A chat app opens links in a browser of its own. That has separate storage, and may ignore downloads.

const AGENT = navigator.userAgent;
const isKakaoTalk = /KAKAOTALK/i.test(AGENT);
const isWebView = /; wv\)/.test(AGENT) || (/iPhone|iPad/.test(AGENT) && !/Safari\//.test(AGENT));

export const isInChatApp =
  isKakaoTalk || isWebView || /\bLine\/|Instagram|FBAN|NAVER\(/.test(AGENT);

/** An address that opens `url` in the phone's own browser, if this app has a way to do that. */
export const inOwnBrowser = (url: string): string | null =>
  isKakaoTalk ? `kakaotalk://web/openExternal?url=${encodeURIComponent(url)}` : null;
