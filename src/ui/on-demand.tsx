import { useEffect, useState, type ComponentType } from 'react';

export type OnDemand<Props = object> = ComponentType<Props> & { fetch: () => Promise<unknown> };

/** Like `lazy`, but it draws as soon as it is here. React holds a suspended part back for 300 ms. */
export function onDemand<Props extends object = object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): OnDemand<Props> {
  let Loaded: ComponentType<Props> | undefined;
  const fetch = (): Promise<unknown> => load().then((module) => (Loaded = module.default));
  const Part: ComponentType<Props> = (props) => {
    const [{ error }, settle] = useState<{ error?: unknown }>({});
    const isHere = Loaded !== undefined;
    useEffect(() => {
      if (isHere) return;
      fetch().then(
        () => settle({}),
        (cause: unknown) => settle({ error: cause }),
      );
    }, [isHere]);
    if (error) throw error;
    return Loaded && <Loaded {...props} />;
  };
  return Object.assign(Part, { fetch });
}
