'use client';
import { ArcadeScores, SpaceProbe, SweetsMatch } from 'arcade-elements/react/components';
import { type ComponentRef, useEffect, useRef, useState } from 'react';

const DISC = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="tan"/></svg>')}`;

/** Change takes away or alters every kind of prop. */
export function Components() {
  const probe = useRef<ComponentRef<typeof SpaceProbe>>(null);
  const [step, setStep] = useState('server');
  const [heard, setHeard] = useState<unknown[]>([]);
  useEffect(() => setStep('hydrated'), []);
  const hear = (...what: unknown[]) => setHeard([...heard, [step, ...what]]);
  return (
    <main data-step={step}>
      <button onClick={() => probe.current?.end()}>End</button>
      <button onClick={() => setStep('changed')}>Change</button>
      <output>{JSON.stringify(heard)}</output>
      <SweetsMatch demo mode="sweet-tooth" seed="app" style={{ height: 300 }}>
        <img slot="piece-1" src={DISC} alt={step === 'changed' ? 'Bun' : 'Croissant'} loading="lazy" />
      </SweetsMatch>
      {step === 'changed' ? (
        <SpaceProbe
          ref={probe}
          assist
          seed={undefined}
          onGameStart={({ detail }) => hear(detail.options.rockCollisions, detail.options.assist)}
        />
      ) : (
        <SpaceProbe
          ref={probe}
          rockCollisions={false}
          assist={false}
          seed="app"
          playerName={typeof document === 'undefined' ? 'Server' : 'Ada'}
          strings={{ play: 'Lift off' }}
          className="wide"
          lang="en-GB"
          hidden={false}
          style={{ '--arcade-accent': 'pink' }}
          onGameStart={({ detail }) => hear(detail.options.rockCollisions, detail.options.assist)}
          onGameOver={({ detail }) => hear(detail.seed)}
        >
          <p slot="over">Heard {heard.length}</p>
        </SpaceProbe>
      )}
      <ArcadeScores limit={3} period="week" hidden />
    </main>
  );
}
