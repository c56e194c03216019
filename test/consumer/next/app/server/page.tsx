import { SpaceProbe } from 'arcade-elements/react/components';

/** A server component, with the bare tag's spelling of a switch. */
export default function Page() {
  return (
    <SpaceProbe rock-collisions={false} strings={{ play: 'Lift off' }}>
      <p slot="over">Thanks</p>
    </SpaceProbe>
  );
}
