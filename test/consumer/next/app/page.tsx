import { Components } from '../../components-app';

export default function Page() {
  return <Components />;
}
